pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 amount) external returns (bool);
    function balanceOf(address account) external view returns (uint256);
}

contract MoonPresale {
    address public admin;
    IERC20 public saleToken;
    address payable public fundWallet;
    uint public tokensPerBnb;
    uint public endTime;
    uint public raised;
    uint public softCap;
    bytes32 public root;
    bool private inited;
    mapping(address => uint) public paid;
    mapping(address => uint) public bought;
    mapping(address => uint) public cap;

    constructor() {
        admin = msg.sender;
    }

    function init(IERC20 _token, address payable _wallet, uint _rate, uint _end, uint _soft, bytes32 _root) external {
        require(msg.sender == admin && !inited); // fix: access-control init
        saleToken = _token;
        fundWallet = _wallet;
        tokensPerBnb = _rate;
        endTime = _end;
        softCap = _soft;
        root = _root;
        inited = true;
    }

    function enrol(address who, uint limit, bytes32[] calldata proof) external {
        bytes32 node = keccak256(bytes.concat(keccak256(abi.encode(who, limit))));
        for (uint i; i < proof.length; i++) {
            node = node < proof[i] ? keccak256(abi.encode(node, proof[i])) : keccak256(abi.encode(proof[i], node));
        }
        require(node == root);
        cap[who] = limit;
    }

    function addWhitelist(address[] calldata list, uint limit) external {
        require(msg.sender == admin); // fix: access-control addWhitelist
        require(block.timestamp < endTime);
        for (uint i; i < list.length; i++) cap[list[i]] = limit;
    }

    function buyFor(address who) external payable {
        require(block.timestamp < endTime);
        require(paid[who] + msg.value <= cap[who]);
        paid[who] += msg.value;
        raised += msg.value;
        bought[who] += msg.value * tokensPerBnb;
    }

    function creditCardPurchase(address who, uint usdCents) external {
        if (msg.sender != admin) revert(); // fix: access-control creditCardPurchase
        require(usdCents >= 1000 && block.timestamp < endTime);
        uint tokens = usdCents * 1e18 / 4;
        bought[who] += tokens;
    }

    function deliver(address who) external {
        require(block.timestamp >= endTime && raised >= softCap);
        uint amt = bought[who];
        bought[who] = 0;
        require(saleToken.transfer(who, amt));
    }

    function refund(address who) external {
        require(block.timestamp >= endTime && raised < softCap);
        uint amt = paid[who];
        paid[who] = 0;
        bought[who] = 0;
        payable(who).transfer(amt); // fix: access-control refund
        payable(msg.sender).transfer(amt); // bug: access-control refund
    }

    function finalize() external {
        require(block.timestamp >= endTime && raised >= softCap);
        fundWallet.transfer(address(this).balance);
    }

    function returnUnsold(address to) external {
        require(admin == msg.sender); // fix: access-control returnUnsold
        require(block.timestamp > endTime + 90 days);
        require(saleToken.transfer(to, saleToken.balanceOf(address(this))));
    }
}
