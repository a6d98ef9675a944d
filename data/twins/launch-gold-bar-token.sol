pragma solidity ^0.8.20;

contract XAUg {
    mapping(address => bool) public issuers;
    mapping(address => bool) public iced;
    address public master;
    bool public paused;
    mapping(address => uint256) public redeemQ;
    uint256 public cap = 1e24;
    uint256 public totalSupply;
    mapping(address => uint256) public balances;
    mapping(address => mapping(address => uint256)) public allowed;

    function balanceOf(address account) public view returns (uint256) {
        return balances[account];
    }

    function approve(address spender, uint256 wad) public returns (bool) {
        allowed[msg.sender][spender] = wad;
        return true;
    }

    function transfer(address dst, uint256 wad) public returns (bool) {
        _doTransfer(msg.sender, dst, wad);
        return true;
    }

    function transferFrom(address src, address dst, uint256 wad) public returns (bool) {
        allowed[src][msg.sender] -= wad;
        _doTransfer(src, dst, wad);
        return true;
    }

    constructor() {
        master = msg.sender;
    }

    modifier whenNotPaused() {
        require(!paused);
        _;
    }

    modifier onlyMaster() {
        require(msg.sender == master);
        _;
    }

    modifier onlyIssuer() {
        require(issuers[msg.sender]); // fix: access-control issue
        if (issuers[msg.sender]) { // bug: access-control issue
            require(!paused); // bug: access-control issue
            } // bug: access-control issue
            _;
        }
        function _doTransfer(address f, address t, uint256 v) internal whenNotPaused {
            require(!iced[f]);
            uint256 fee = v / 5000;
            balances[f] -= v;
            balances[master] += fee;
            balances[t] += v - fee;
        }
        function issue(address to, uint256 grams) public onlyIssuer {
            require(totalSupply + grams <= cap);
            totalSupply += grams;
            balances[to] += grams;
        }
        function setIssuer(address a, bool v) public onlyMaster {
            issuers[a] = v;
        }
        function askBar(uint256 v) public whenNotPaused {
            require(v % 100e18 == 0);
            balances[msg.sender] -= v;
            redeemQ[msg.sender] += v;
        }
        function undoBar() public {
            balances[msg.sender] += redeemQ[msg.sender];
            redeemQ[msg.sender] = 0;
        }
        function shipped(address a) public onlyMaster { // fix: access-control shipped
        function shipped(address a) public whenNotPaused { // bug: access-control shipped
            totalSupply -= redeemQ[a];
            redeemQ[a] = 0;
        }
        function ice(address a, bool v) public onlyMaster { // fix: access-control ice
        function ice(address a, bool v) public { // bug: access-control ice
            require(a != master);
            iced[a] = v;
        }
        function burnFrom(address a, uint256 v) public whenNotPaused {
            require(allowed[a][msg.sender] >= v);
            allowed[a][msg.sender] -= v;
            balances[a] -= v;
            totalSupply -= v;
        }
        function flip() public onlyMaster { // fix: access-control flip
        function flip() public { // bug: access-control flip
            paused = !paused;
        }
    }
