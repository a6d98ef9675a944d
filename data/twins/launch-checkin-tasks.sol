pragma solidity ^0.8.20;

interface IERC20 {
    function transfer(address to, uint256 v) external returns (bool);
}

contract DaKa {
    address public owner = msg.sender;

    modifier onlyOwner() {
        require(owner == msg.sender, "!own");
        _;
    }

    IERC20 prize;
    mapping(address => uint256) public streak;
    mapping(address => uint256) public lastDay;
    mapping(address => uint256) public score;
    mapping(uint256 => uint256) public taskPay;
    mapping(address => mapping(uint256 => bool)) public did;
    mapping(address => bool) public kyc;
    address judge;

    constructor(IERC20 p, address j) {
        prize = p;
        judge = j;
    }

    function signUp(address a) external payable {
        require(msg.value == 0.02 ether && !kyc[a]);
        kyc[a] = true;
    }

    function qiandao() external {
        uint256 d = block.timestamp / 1 days;
        require(kyc[msg.sender] && d > lastDay[msg.sender]);
        streak[msg.sender] = lastDay[msg.sender] + 1 == d ? streak[msg.sender] + 1 : 1;
        lastDay[msg.sender] = d;
        score[msg.sender] += streak[msg.sender] > 7 ? 7 : streak[msg.sender];
    }

    function finish(address a, uint256 id) external {
        require(msg.sender == judge); // fix: access-control finish
        require(kyc[a] && !did[a][id]);
        did[a][id] = true;
        score[a] += taskPay[id];
    }

    function finishSigned(address a, uint256 id, uint8 v, bytes32 r, bytes32 s) external {
        require(!did[a][id]);
        address got = ecrecover(keccak256(abi.encode(block.chainid, address(this), a, id)), v, r, s);
        require(got != address(0) && got == judge);
        did[a][id] = true;
        score[a] += taskPay[id];
    }

    function addTask(uint256 id, uint256 p) public onlyOwner { // fix: access-control addTask
    function addTask(uint256 id, uint256 p) public { // bug: access-control addTask
        require(id > 0);
        taskPay[id] = p;
    }

    function duihuan(uint256 pts, uint256 coins) external {
        score[msg.sender] -= pts;
        require(coins == pts * 5e17); // fix: access-control duihuan
        require(coins >= pts * 5e17); // bug: access-control duihuan
        prize.transfer(msg.sender, coins);
    }

    function merge(address alt) external {
        require(kyc[alt]);
        uint256 n = score[msg.sender];
        score[msg.sender] = 0;
        score[alt] += n;
    }

    function punish(address a) external {
        require(msg.sender == judge || msg.sender == owner); // fix: access-control punish
        require(kyc[msg.sender]); // bug: access-control punish
        score[a] = 0;
        streak[a] = 0;
        kyc[a] = false;
    }

    function fees() external {
        payable(owner).transfer(address(this).balance);
    }
}
