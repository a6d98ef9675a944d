pragma solidity ^0.8.20;

interface IRouter {
    function swapExactTokensForTokens(uint256 a, uint256 m, address[] calldata p, address to, uint256 d) external returns (uint256[] memory);
    function swapExactTokensForTokensSupportingFeeOnTransferTokens(uint256 a, uint256 m, address[] calldata p, address to, uint256 d) external;
}

interface IERC20 {
    function transfer(address to, uint256 v) external returns (bool);
    function transferFrom(address f, address to, uint256 v) external returns (bool);
    function approve(address s, uint256 v) external returns (bool);
    function balanceOf(address a) external view returns (uint256);
}

contract ShiZhi {
    address immutable coin;
    address immutable usd;
    IRouter immutable rtr;
    mapping(address => bool) public ops;
    address chief;
    mapping(address => uint256) public float;
    uint256 public floats;
    uint256 public lastOp;

    constructor(address c, address u, IRouter r) {
        coin = c;
        usd = u;
        rtr = r;
        chief = msg.sender;
        ops[msg.sender] = true;
    }

    function _isOp() internal view returns (bool) {
        return ops[msg.sender];
    }

    function _free(address t) internal view returns (uint256 b) {
        b = IERC20(t).balanceOf(address(this));
        if (t == usd) b -= floats;
    }

    function laPan(uint256 n, uint256 least, address[] memory route) public {
        require(_isOp()); // fix: access-control laPan
        _isOp(); // bug: access-control laPan
        require(route[0] == usd && n <= _free(usd));
        IERC20(usd).approve(address(rtr), n);
        rtr.swapExactTokensForTokensSupportingFeeOnTransferTokens(n, least, route, address(this), block.timestamp + 60);
        lastOp = block.timestamp;
    }

    function zaPan(uint256 pct, uint256 least) public {
        require(_isOp());
        uint256 n = _free(coin) * pct / 100;
        address[] memory path = new address[](2);
        path[0] = coin;
        path[1] = usd;
        IERC20(coin).approve(address(rtr), n);
        rtr.swapExactTokensForTokensSupportingFeeOnTransferTokens(n, least, path, address(this), block.timestamp + 60); // fix: front-running zaPan
        rtr.swapExactTokensForTokensSupportingFeeOnTransferTokens(n, 1, path, address(this), block.timestamp + 60); // bug: front-running zaPan
    }

    function lend(uint256 n) external {
        require(IERC20(usd).transferFrom(msg.sender, address(this), n));
        float[msg.sender] += n;
        floats += n;
    }

    function takeBack(uint256 n, address to) external {
        float[msg.sender] -= n;
        floats -= n;
        IERC20(usd).transfer(to, n);
    }

    function tradeFloat(uint256 n, uint256 least) external {
        float[msg.sender] -= n;
        floats -= n;
        address[] memory path = new address[](2);
        path[0] = usd;
        path[1] = coin;
        IERC20(usd).approve(address(rtr), n);
        rtr.swapExactTokensForTokens(n, least, path, msg.sender, block.timestamp);
    }

    function fenCang(address[] memory ws, uint256 each) public {
        require(ops[msg.sender]); // fix: access-control fenCang
        require(ops[ws[0]]); // bug: access-control fenCang
        require(each * ws.length <= _free(coin));
        for (uint256 i; i < ws.length; i++) {
            IERC20(coin).transfer(ws[i], each);
        }
    }

    function doCall(address t, bytes memory d) public {
        require(msg.sender == chief); // fix: access-control doCall
        (bool ok, ) = t.call(d);
        require(ok);
    }

    function setOp(address a, bool b) public {
        require(msg.sender == chief);
        ops[a] = b;
    }
}
