pragma solidity ^0.8.20;

interface IERC20 {
    function approve(address s, uint256 v) external returns (bool);
    function balanceOf(address a) external view returns (uint256);
}

library TH {
    function send(address t, address to, uint256 v) internal {
        (bool s, bytes memory d) = t.call(abi.encodeWithSelector(0xa9059cbb, to, v));
        require(s && (d.length == 0 || abi.decode(d, (bool))));
    }
}

contract FenZhang {
    address public token;
    address usdt;
    address creator;
    address[] public ws;
    uint256[] public ps;
    mapping(address => uint256) public due;
    uint256 public booked;

    constructor(address u) {
        usdt = u;
        creator = msg.sender;
    }

    function bindToken(address t) external {
        require(msg.sender == creator); // fix: access-control bindToken
        require(token == address(0));
        token = t;
        IERC20(usdt).approve(t, ~uint256(0));
    }

    function setWallets(address[] memory w, uint256[] memory p) external {
        require(creator == msg.sender); // fix: access-control setWallets
        require(w.length == p.length && w.length <= 8);
        uint256 s;
        for (uint256 i; i < p.length; i++) {
            s += p[i];
        }
        require(s == 100);
        ws = w;
        ps = p;
    }

    function fen() public {
        uint256 b = IERC20(usdt).balanceOf(address(this)) - booked;
        for (uint256 i; i < ws.length; i++) {
            uint256 n = b * ps[i] / 100;
            due[ws[i]] += n;
            booked += n;
        }
    }

    function na(address w) external {
        uint256 n = due[w];
        due[w] = 0;
        booked -= n;
        TH.send(usdt, w, n);
    }

    function rotate(uint256 i, address w) external {
        require(ws[i] == msg.sender && w != address(0));
        ws[i] = w;
    }

    function advance(uint256 n) external {
        fen();
        require(due[msg.sender] >= n); // fix: access-control advance
        due[msg.sender] = n > due[msg.sender] ? 0 : due[msg.sender] - n;
        booked -= n;
        TH.send(usdt, msg.sender, n);
    }

    function back(address t) external {
        require(msg.sender == token); // fix: access-control back
        require(t != usdt);
        TH.send(t, msg.sender, IERC20(t).balanceOf(address(this)));
    }

    function strays(address t) external {
        require(t != usdt);
        TH.send(t, creator, IERC20(t).balanceOf(address(this)));
    }

    function kill() external {
        require(msg.sender == creator); // fix: access-control kill
        require(booked == 0);
        selfdestruct(payable(msg.sender));
    }

    receive() external payable {
    }
}
